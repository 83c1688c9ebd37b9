//! Pictures as the pages of a PDF.

use std::collections::{BTreeSet, HashMap};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};
use tiny_skia::{PathSegment, Point, Transform};

use super::shape::{Paint, Picture, Shape};
use crate::pack::Header;

struct Document {
    pdf: Pdf,
    next: Ref,
    /// Each different path is stored once, as a form that takes its colour from the page.
    forms: HashMap<Vec<u8>, Ref>,
}

pub fn document(header: &Header, pictures: impl Iterator<Item = Picture>) -> Vec<u8> {
    let mut document = Document { pdf: Pdf::new(), next: Ref::new(1), forms: HashMap::new() };
    let [catalog, tree, about] = [(); 3].map(|()| document.next.bump());
    let pages: Vec<Ref> = pictures.map(|picture| document.page(&picture, tree)).collect();
    let mut pdf = document.pdf;
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    let mut info = pdf.document_info(about);
    info.creator(TextStr("levelsmith"));
    if let Some(title) = &header.title {
        info.title(TextStr(title));
    }
    if let Some(author) = &header.author {
        info.author(TextStr(author));
    }
    info.finish();
    pdf.finish()
}

impl Document {
    fn page(&mut self, picture: &Picture, tree: Ref) -> Ref {
        let mut content = Content::new();
        // PDF's y axis points up.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, picture.height]);
        let mut used = BTreeSet::new();
        for shape in &picture.drawing.shapes {
            let (form, Transform { sx, ky, kx, sy, tx, ty }) = (self.form(shape), shape.transform);
            let [red, green, blue] =
                shape.color.channels().map(|channel| (f32::from(channel) / 0.255).round() / 1000.0);
            content.save_state().transform([sx, ky, kx, sy, tx, ty]).set_fill_rgb(red, green, blue);
            if shape.paint != Paint::Fill {
                content.set_stroke_rgb(red, green, blue);
            }
            content.x_object(Name(form_name(form).as_bytes())).restore_state();
            used.insert(form);
        }
        let (id, stream) = (self.next.bump(), self.next.bump());
        self.pdf.stream(stream, &compress_to_vec_zlib(&content.finish(), 6)).filter(Filter::FlateDecode);
        let mut page = self.pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, picture.width, picture.height)).contents(stream);
        let mut resources = page.resources();
        let mut forms = resources.x_objects();
        for form in used {
            forms.pair(Name(form_name(form).as_bytes()), form);
        }
        id
    }

    fn form(&mut self, shape: &Shape) -> Ref {
        *self.forms.entry(operators(shape)).or_insert_with_key(|operators| {
            let (id, bounds) = (self.next.bump(), shape.path.bounds());
            // Viewers clip to the box, so it leaves room for the stroke and for smoothed edges.
            let stroke = if let Paint::Stroke(width) | Paint::Swell(width) = shape.paint { width } else { 0.0 };
            let room = stroke + bounds.width().max(bounds.height()) / 2.0;
            let clip =
                Rect::new(bounds.left() - room, bounds.top() - room, bounds.right() + room, bounds.bottom() + room);
            self.pdf.form_xobject(id, &compress_to_vec_zlib(operators, 6)).bbox(clip).filter(Filter::FlateDecode);
            id
        })
    }
}

fn form_name(form: Ref) -> String {
    format!("S{}", form.get())
}

/// What paints the path of `shape`, in the current colour.
fn operators(shape: &Shape) -> Vec<u8> {
    let (mut content, mut pen) = (Content::new(), Point::zero());
    if let Paint::Stroke(width) | Paint::Swell(width) = shape.paint {
        content.set_line_width(width).set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    }
    for segment in shape.path.segments() {
        (_, pen) = match segment {
            PathSegment::MoveTo(to) => (content.move_to(to.x, to.y), to),
            PathSegment::LineTo(to) => (content.line_to(to.x, to.y), to),
            // PDF has only cubic curves. This one is the same curve.
            PathSegment::QuadTo(control, to) => {
                let handle = |end: Point| ((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0);
                let (first, second) = (handle(pen), handle(to));
                (content.cubic_to(first.0, first.1, second.0, second.1, to.x, to.y), to)
            }
            PathSegment::CubicTo(first, second, to) => {
                (content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y), to)
            }
            PathSegment::Close => (content.close_path(), pen),
        };
    }
    match shape.paint {
        Paint::Fill => content.fill_nonzero(),
        Paint::Stroke(_) => content.stroke(),
        Paint::Swell(_) => content.fill_nonzero_and_stroke(),
    };
    content.finish().into_vec()
}
