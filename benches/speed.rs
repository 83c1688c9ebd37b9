//! The solvers, the ratings and the generators, on one thread and on generated levels.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use levelsmith::pack::Recipe;
use levelsmith::pipeline::{self, Job};
use levelsmith::{Algorithm, GameKind, Limits, Objective, Puzzle, SolveOptions, Style};

const LEVELS: usize = 20;

fn recipe(game: GameKind, least: u32) -> Recipe {
    let mut recipe = Recipe::new(game, "bench");
    recipe.count = Some(LEVELS);
    *(if game == GameKind::Sokoban { &mut recipe.min_pushes } else { &mut recipe.min_moves }) = Some(least);
    recipe
}

fn solvers(criterion: &mut Criterion) {
    for (game, second_objective) in [(GameKind::Sokoban, Objective::Pushes), (GameKind::RushHour, Objective::Steps)] {
        let puzzles: Vec<Puzzle> =
            pipeline::generate(&recipe(game, 22)).unwrap().into_iter().map(|level| level.puzzle).collect();
        let mut group = criterion.benchmark_group(game.name());
        group.throughput(Throughput::Elements(LEVELS as u64));
        for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::Astar] {
            for objective in [Objective::Moves, second_objective] {
                let mut options = SolveOptions::default();
                (options.algorithm, options.objective) = (algorithm, objective);
                group.bench_function(format!("solve/{algorithm}/{objective}"), |bencher| {
                    bencher.iter(|| puzzles.iter().map(|puzzle| puzzle.solve(&options).unwrap()).collect::<Vec<_>>());
                });
            }
        }
        group.bench_function("rate", |bencher| {
            bencher.iter(|| puzzles.iter().map(|puzzle| puzzle.assess(&Limits::default())).collect::<Vec<_>>());
        });
    }
}

fn generators(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate");
    group.throughput(Throughput::Elements(LEVELS as u64)).sample_size(10);
    let sokoban = [(Style::Compact, &[17, 30, 50][..]), (Style::Crafted, &[17, 30]), (Style::Symmetric, &[17, 30])];
    let styled = sokoban
        .into_iter()
        .flat_map(|(style, pushes)| pushes.iter().map(move |&least| (GameKind::Sokoban, Some(style), least)));
    let jams = [15, 25, 35].map(|least| (GameKind::RushHour, None, least));
    for (game, style, least) in styled.chain(jams) {
        let mut recipe = recipe(game, least);
        recipe.style = style;
        let way = style.map_or("climb", Style::name);
        group.bench_function(format!("{game}/{way}/{least}"), |bencher| {
            bencher.iter(|| Job::new(&recipe).unwrap().threads(1).run(|_| Ok::<(), pipeline::Error>(())).unwrap());
        });
    }
}

/// The exact search counts positions a second, and the others levels.
fn further_rules(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("rules");
    group.sample_size(10);
    let alone = ["exit", "holes", "ice", "doors", "cracks", "colours", "chains", "spare-boxes"];
    for rules in alone.into_iter().chain(["exit,holes", "exit,doors", "exit,holes,ice,doors"]) {
        let settings = serde_json::json!({
            "game": "sokoban", "seed": "bench", "count": LEVELS,
            "rules": rules, "size": "9x9", "boxes": 3, "min_moves": 40,
        });
        let recipe: Recipe = serde_json::from_value(settings).unwrap();
        let puzzles: Vec<Puzzle> = pipeline::generate(&recipe).unwrap().into_iter().map(|level| level.puzzle).collect();
        let positions = |puzzle: &Puzzle| puzzle.solve(&SolveOptions::default()).unwrap().effort.expanded;
        let solve = || puzzles.iter().map(positions).sum::<u64>();
        group.throughput(Throughput::Elements(solve()));
        group.bench_function(format!("solve/{rules}"), |bencher| bencher.iter(solve));
        group.throughput(Throughput::Elements(LEVELS as u64));
        group.bench_function(format!("rate/{rules}"), |bencher| {
            bencher.iter(|| puzzles.iter().map(|puzzle| puzzle.assess(&Limits::default())).collect::<Vec<_>>());
        });
        group.bench_function(format!("generate/{rules}"), |bencher| {
            bencher.iter(|| Job::new(&recipe).unwrap().threads(1).run(|_| Ok::<(), pipeline::Error>(())).unwrap());
        });
    }
}

criterion_group!(benches, solvers, generators, further_rules);
criterion_main!(benches);
