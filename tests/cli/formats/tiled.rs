//! Maps of the Tiled editor.

use std::io::Write;

use base64::Engine;
use levelsmith::format::{Format, TILE_SET};

use super::{JAMS, SOKOBAN, complaint, read, write};
use crate::Workspace;

const CLASSES: &str = r#"<tile id="0" type="wall"/><tile id="1" class="Goal"/><tile id="2" type="crate"/>"#;

/// A map of 5×3 cells of 16 pixels, whose tiles 1 to 3 are a wall, a goal and a box.
fn map(layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">
        <tileset firstgid="1">{CLASSES}</tileset>{layers}</map>"#
    )
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="5" height="3"><data {data}</data></layer>"#)
}

const ROOM: &str = r#"encoding="csv">1,1,1,1,1, 1,0,3,2,1, 1,1,1,1,1"#;
const PLAYER: &str =
    r#"<objectgroup name="actors"><object name="Player" x="21" y="27"><point/></object></objectgroup>"#;

#[test]
fn a_map_gives_back_its_level_with_its_fields() {
    for (source, format) in
        [SOKOBAN, JAMS].into_iter().flat_map(|text| [(text, Format::Tiled), (text, Format::TiledJson)])
    {
        let (header, entries) = read(source.as_bytes());
        for mut entry in entries {
            (entry.record.index, entry.record.notes) = (1, vec!["<a> & \"b\"".to_owned(), "c".to_owned()]);
            let (found_header, found) = read(&write(format, &header, std::slice::from_ref(&entry)).unwrap());
            assert_eq!((found_header, &found[0].record, &found[0].remarks), (header.clone(), &entry.record, &vec![]));
        }
    }
}

#[test]
fn a_level_drawn_in_tiled_is_read_by_classes_and_layer_names_in_every_encoding() {
    let flipped_wall = 0x8000_0001_u32;
    let words = [1, 1, 1, 1, flipped_wall, 1, 0, 3, 2, 1, 1, 1, 1, 1, 1];
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    zlib.write_all(words.map(u32::to_le_bytes).as_flattened()).unwrap();
    let packed = base64::engine::general_purpose::STANDARD.encode(zlib.finish().unwrap());
    let by_name = layer("Player", r#"encoding="csv">0,0,0,0,0, 0,9,0,0,0, 0,0,0,0,0"#);
    for layers in [
        layer("room", ROOM) + PLAYER,
        layer("room", &format!(r#"encoding="base64" compression="zlib">{packed}"#)) + PLAYER,
        layer("room", &format!(">{}", words.map(|gid| format!("<tile gid='{gid}'/>")).concat())) + PLAYER,
        format!("<group name='all'>{}{by_name}</group>", layer("room", ROOM)),
    ] {
        assert_eq!(read(map(&layers).as_bytes()).1[0].record.board, ["#####", "#@$.#", "#####"], "{layers}");
    }
}

/// The room without its box, and `objects` in a layer with these attributes.
fn with_objects(attributes: &str, objects: &str) -> String {
    let room = layer("room", &ROOM.replace('3', "0"));
    map(&format!("{room}{PLAYER}<objectgroup name='things' {attributes}>{objects}</objectgroup>"))
}

#[test]
fn things_are_where_tiled_shows_them() {
    let tile = |x, y| format!("<object gid='3' x='{x}' y='{y}' width='16' height='16'/>");
    let in_set = |text: String, inside: &str| text.replace("firstgid=\"1\">", &format!("firstgid='1' {inside}"));
    let isometric =
        |text: String| text.replace("orthogonal", "isometric").replace("tilewidth=\"16\"", "tilewidth='32'");
    let boxes = layer("more", r#"encoding="csv">0,3,0,0,0, 0,0,0,0,0, 0,0,0,0,0"#);
    let room = layer("room", &ROOM.replace('3', "0")) + PLAYER;
    for text in [
        with_objects("", &tile(32, 32)),
        in_set(with_objects("", &tile(32, 16)), "objectalignment='topleft'>"),
        in_set(with_objects("", &tile(40, 24)), "objectalignment='center'>"),
        in_set(with_objects("", &tile(48, 32)), "objectalignment='bottomright'>"),
        with_objects("offsetx='-16' offsety='16'", &tile(48, 16)),
        map(&format!("{room}<group offsetx='8'><group offsetx='8' offsety='16'>{boxes}</group></group>")),
        map(&format!("<group offsetx='40'>{}{PLAYER}</group>", layer("room", ROOM))),
        isometric(with_objects("", "<object type='box' x='32' y='16' width='16' height='16'/>")),
        isometric(with_objects("", "<object gid='3' x='48' y='32' width='32' height='16'/>")),
        isometric(with_objects("offsetx='16' offsety='8'", "<object type='box' x='24' y='24'/>")),
    ] {
        assert_eq!(read(text.as_bytes()).1[0].record.board, ["#####", "#@$.#", "#####"], "{text}");
    }
}

#[test]
fn what_is_hidden_is_left_out_and_named() {
    let old = layer("old", &ROOM.replace('0', "1")).replace("<layer", "<layer visible='0'");
    let spare = "<objectgroup><object id='9' type='box' x='24' y='24' visible='0'/></objectgroup>";
    let run = Workspace::default().pipe(&map(&(layer("room", ROOM) + PLAYER + &old + spare)), "solve -").exits(0);
    assert!(run.stderr.contains("hidden: the layer \"old\", the object 9"), "{}", run.stderr);
}

#[test]
fn an_object_has_what_its_template_has() {
    let here = Workspace::default();
    here.write("a.tmx", with_objects("", "<object template='box.tx' x='32' y='16'/>"));
    assert!(here.run("validate a.tmx").exits(1).stderr.contains("template \"box.tx\" cannot be read"));
    here.write("art.tsx", "<tileset objectalignment='topleft'><tile id='0' type='box'/></tileset>");
    here.write(
        "box.tx",
        "<template><tileset firstgid='1' source='art.tsx'/><object gid='1' width='16' height='16'/></template>",
    );
    assert_eq!(here.run("convert a.tmx --format jsonl").exits(0).records()[0]["board"][1], "#@$.#");
}

#[test]
fn properties_of_ones_own_keep_their_names_and_types() {
    let properties = "<properties><property name='Music Track' value='7'/><property name='boss' type='bool' value='true'/>\
        <property name='par' type='int' value='4'/></properties>";
    let own = read(map(&(properties.to_owned() + &layer("room", ROOM) + PLAYER)).as_bytes()).1.remove(0).record.own;
    assert_eq!(serde_json::json!(own), serde_json::json!({"Music Track": "7", "boss": true, "par": 4}));
}

#[test]
fn a_map_that_cannot_be_a_level_says_why() {
    let with_player = |layers: String| map(&(layers + PLAYER));
    for (text, cause) in [
        (map(&layer("art", &ROOM.replace('1', "7"))), "left out, in \"art\""),
        (with_player(layer("room", &ROOM.replace(",0,", ",1,"))), "two things on the cell 1, 1"),
        (with_player(layer("room", r#"encoding="csv">1,1"#)), "the 15 tiles"),
        (with_player(layer("room", r#"encoding="base64" compression="zstd">KLUv"#)), "Tile Layer Format"),
        (
            with_objects("", "<object id='4' gid='3' x='40' y='32' width='16' height='16'/>"),
            "object 4 that lies between",
        ),
        (with_objects("", "<object type='box' x='32' y='16' rotation='45'/>"), "turned off the grid"),
        (with_objects("", "<object type='box' x='32' y='16'><polygon points='0,0 9,9 0,9'/></object>"), "polygon"),
        (
            with_objects("parallaxx='0.5'", "<object type='box' x='40' y='24'/>"),
            "parallax factor, in the layer \"things\"",
        ),
        (
            with_player(layer("room", ROOM) + &layer("Ice", r#"encoding="csv">0,0,0,0,0, 0,0,9,0,0, 0,0,0,0,0"#)),
            "`rules` ice",
        ),
        (map("<objectgroup><object class='target' x='0' y='0' width='16' height='32'/></objectgroup>"), "has no exit"),
        (
            with_player(layer("room", ROOM) + &layer("ThinIce_2", r#"encoding="csv">0,0,0,0,0, 0,0,9,0,0, 0,0,0,0,0"#)),
            "name the layer ice and read it with `rules` ice",
        ),
        (map(&PLAYER.replace("21", "-90")), "off the map"),
    ] {
        assert!(complaint(&text).contains(cause), "{}", complaint(&text));
    }
}

#[test]
fn pieces_may_be_rectangles_unnamed_turned_or_slightly_off_the_grid() {
    let pieces = r#"<objectgroup name="Cars"><object class="target" name="R" x="1" y="15" width="33" height="16"/>
        <object x="64" y="0" width="32" height="16" rotation="90"/></objectgroup>"#;
    let record = read(map(pieces).as_bytes()).1.remove(0).record;
    assert_eq!((record.board.join("/"), record.target.unwrap()), ("...A./RR.A./.....".to_owned(), "R".to_owned()));
}

#[test]
fn a_tile_set_may_be_a_file_of_its_own() {
    let here = Workspace::default();
    here.write("a.tmx", map(&(layer("room", ROOM) + PLAYER)).replace(&format!(">{CLASSES}"), " source='art.tsx'>"));
    assert!(here.run("validate a.tmx").exits(1).stderr.contains("\"art.tsx\" that cannot be read"));
    here.write("art.tsx", format!("<tileset>{CLASSES}</tileset>"));
    here.run("validate --strict a.tmx").exits(0);
}

#[test]
fn each_level_gets_a_map_and_none_that_was_worked_on_is_written_over() {
    let here = Workspace::default();
    here.write("two.xsb", "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
    here.run("rate two.xsb --format tiled -o maps").exits(0);
    assert_eq!(std::fs::read(here.path("maps").join(TILE_SET.0)).unwrap(), TILE_SET.1);
    let second = here.read("maps/level-2.tmx");
    for property in [r#""par" type="int" value="2""#, r#""tier" type="string" value="beginner""#, r#"value="rR""#] {
        assert!(second.contains(property), "{second}");
    }
    assert_eq!(here.run("validate --strict maps --format jsonl").exits(0).records().len(), 2);
    let second = second.replace("</map>", "<objectgroup name=\"mine\"/></map>");
    here.write("maps/level-2.tmx", &second);
    here.run("convert maps --format tiled -o maps").exits(2);
    here.run("solve maps/level-2.tmx -o maps/level-2.tmx").exits(2);
    assert_eq!(here.read("maps/level-2.tmx"), second);
    here.run("convert two.xsb -o room.tmj").exits(0);
    here.run("convert two.xsb --level 2 -o one.tmx").exits(0);
    assert!(["room-1.tmj", "room-2.tmj", "one.tmx"].iter().all(|name| here.path(name).exists()));
    assert!(here.run("convert two.xsb --format tiled").exits(1).stderr.contains("a map holds one level"));
}
