//! Episodes side by side. Arrays cross as bytes, over which NumPy lays its types without a copy.

use levelsmith::pack::Record;
use levelsmith::play::environment::{self, Episode, Observation, Saved};
use levelsmith::{Limits, Puzzle, ops};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};
use serde_json::{Value, json};

use crate::calls::{levels, one_level};
use crate::{Interrupt, json, value_error};

type Bytes<'py> = Bound<'py, PyByteArray>;

/// For each of Sokoban's tile numbers, the symbols of the ground and of what stands on it.
#[pyfunction]
pub fn tile_numbers() -> Vec<(char, Option<char>)> {
    environment::tile_numbers().to_vec()
}

/// The symbol that each of Sokoban's planes shows.
#[pyfunction]
pub fn plane_symbols(rules: &str) -> PyResult<Vec<char>> {
    Ok(environment::plane_symbols(rules.parse().map_err(|error| value_error(format_args!("`rules`: {error}")))?))
}

fn records<'a>(levels: impl IntoIterator<Item = &'a Puzzle>) -> Value {
    (1..).zip(levels).map(|(index, level)| json!(Record::new(index, level))).collect()
}

/// Episodes as they stood.
#[pyclass(frozen, module = "levelsmith._native")]
pub struct State(Vec<Episode>);

#[pymethods]
impl State {
    /// For unpickling.
    #[new]
    fn new(request: &Bound<'_, PyDict>, saved: &str) -> PyResult<Self> {
        let saved: Vec<Saved> = serde_json::from_str(saved).map_err(value_error)?;
        let episodes = levels(request)?.into_iter().zip(&saved).map(|(level, saved)| Episode::restored(level, saved));
        episodes.collect::<Option<_>>().map(Self).ok_or_else(|| value_error("the saved moves are of other levels"))
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, String)> {
        let request = json!({ "levels": records(self.0.iter().map(|episode| episode.attempt().level())) });
        Ok((json::object(py, &request)?, json!(Vec::from_iter(self.0.iter().map(Episode::saved))).to_string()))
    }
}

#[pyclass(module = "levelsmith._native")]
pub struct Environments {
    all: environment::Environments,
    limits: Limits,
}

#[pymethods]
impl Environments {
    /// `count` episodes on the levels that the request `levels` reads.
    #[new]
    fn new(levels: &Bound<'_, PyDict>, count: usize, settings: &Bound<'_, PyDict>) -> PyResult<Self> {
        let (py, levels, settings) = (levels.py(), json::request(levels)?, json::request(settings)?);
        let made = Interrupt::once(py, |cancel| ops::environments(levels, count, settings, cancel))?;
        made.map(|(all, limits)| Self { all, limits }).map_err(value_error)
    }

    #[getter]
    fn game(&self) -> &'static str {
        self.all.levels()[0].kind().name()
    }

    #[getter]
    fn rules(&self) -> String {
        self.all.settings().rules.to_string()
    }

    #[getter]
    fn waiting(&self) -> usize {
        self.all.waiting()
    }

    #[getter]
    fn restarting(&self) -> usize {
        self.all.restarting()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.all.actions()
    }

    #[getter]
    fn observation(&self) -> &'static str {
        self.all.settings().observation.name()
    }

    fn boards(&self) -> Vec<String> {
        self.all.levels().iter().map(|level| level.rows().join("\n")).collect()
    }

    fn positions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        json::object(py, &records(self.all.episodes().iter().map(|episode| episode.attempt().position())))
    }

    /// The shape of one episode's `observation`, and its greatest value.
    fn bounds(&self, observation: &str) -> PyResult<(Vec<usize>, u8)> {
        let observation = observation.parse().map_err(value_error)?;
        Ok((self.all.shape(observation), self.all.highest(observation)))
    }

    fn set_levels(&mut self, request: &Bound<'_, PyDict>, is_in_turn: bool) -> PyResult<()> {
        self.all.set_levels(levels(request)?, is_in_turn).map_err(value_error)
    }

    fn queue(&mut self, request: &Bound<'_, PyDict>) -> PyResult<()> {
        self.all.queue(levels(request)?).map_err(value_error)
    }

    fn seed(&mut self, index: usize, seed: u64) -> PyResult<()> {
        self.all.seed(index, seed).map_err(value_error)
    }

    fn reset(&mut self, index: usize, level: Option<usize>) -> PyResult<()> {
        self.all.reset(index, level).map_err(value_error)
    }

    fn reset_to(&mut self, index: usize, request: &Bound<'_, PyDict>) -> PyResult<()> {
        let (level, _) = one_level(json::request(request)?, Default::default(), "`board`")?;
        self.all.reset_to(index, level).map_err(value_error)
    }

    fn state(&self) -> State {
        State(self.all.episodes().to_vec())
    }

    fn restore(&mut self, state: &State) -> PyResult<()> {
        self.all.restore(&state.0).map_err(value_error)
    }

    /// Takes an `int64` for each episode. Gives the rewards as `float64`, and then as `bool` which
    /// episodes are terminated and which truncated.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let actions: Vec<i64> = actions.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes)).collect();
        self.work(py, |all, limits| all.step(&actions, limits))?.map_err(value_error)?;
        let episodes = self.all.episodes();
        let flags = PyByteArray::new_with(py, 2 * episodes.len(), |flags| {
            let (terminated, truncated) = flags.split_at_mut(episodes.len());
            for ((episode, terminated), truncated) in episodes.iter().zip(terminated).zip(truncated) {
                (*terminated, *truncated) = (episode.terminated().into(), episode.truncated().into());
            }
            Ok(())
        })?;
        Ok((self.column(py, |episode| episode.reward().to_ne_bytes())?, flags))
    }

    /// As `uint8`.
    fn observe<'py>(&self, py: Python<'py>, observation: &str) -> PyResult<Bytes<'py>> {
        let observation: Observation = observation.parse().map_err(value_error)?;
        let length = self.all.episodes().len() * self.all.shape(observation).iter().product::<usize>();
        PyByteArray::new_with(py, length, |out| {
            self.all.observe(observation, out);
            Ok(())
        })
    }

    fn texts(&self) -> Vec<String> {
        self.all.episodes().iter().map(Episode::text).collect()
    }

    /// The level of each episode as `int64`, or -1, and whether it is solved as `bool`.
    fn standing<'py>(&self, py: Python<'py>) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let levels = self.column(py, |episode| episode.level().map_or(-1, |level| level as i64).to_ne_bytes())?;
        Ok((levels, self.column(py, |episode| [episode.attempt().is_solved().into()])?))
    }

    /// As `int8`, a row for each episode.
    fn action_masks<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        PyByteArray::new_with(py, self.all.actions() * self.all.episodes().len(), |masks| {
            self.all.mark_legal(masks);
            Ok(())
        })
    }

    /// For each episode: whether it is lost, or `None` if the limits did not allow telling.
    fn losses(&mut self, py: Python<'_>) -> PyResult<Vec<Option<bool>>> {
        self.work(py, |all, limits| (0..all.episodes().len()).map(|index| all.is_lost(index, limits)).collect())
    }

    /// For each episode: the exact moves remaining or -1, and whether all that was asked is proved.
    /// Then the masks of the best actions.
    fn advice<'py>(&mut self, py: Python<'py>, wants_best: bool) -> PyResult<(Vec<i64>, Vec<bool>, Bytes<'py>)> {
        let advice: Vec<_> = self
            .work(py, |all, limits| (0..all.episodes().len()).map(|at| all.advice(at, wants_best, limits)).collect())?;
        let remaining = advice.iter().map(|advice| advice.remaining.exact().map_or(-1, i64::from)).collect();
        let proved = advice.iter().map(|advice| advice.is_proved).collect();
        Ok((remaining, proved, self.masks(py, advice.into_iter().map(|advice| advice.best_actions))?))
    }

    fn actions_of(&self, moves: &str) -> PyResult<Vec<usize>> {
        self.all.actions_of(0, moves).map_err(value_error)
    }

    fn played(&self) -> String {
        self.all.episodes()[0].attempt().text()
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, usize, Bound<'py, PyAny>)> {
        let Limits { time, memory, states, .. } = self.limits;
        let time = time.map(|time| time.as_secs_f64());
        let request = json::object(py, &json!({"time_limit": time, "memory_limit": memory, "state_limit": states}))?;
        request.set_item("levels", json::object(py, &records(self.all.levels()))?)?;
        Ok((request, self.all.episodes().len(), json::object(py, &json!(self.all.settings()))?))
    }

    fn __getstate__(&mut self) -> (State, String) {
        (self.state(), json!(self.all.turns()).to_string())
    }

    fn __setstate__(&mut self, saved: (Bound<'_, State>, String)) -> PyResult<()> {
        *self.all.turns() = serde_json::from_str(&saved.1).map_err(value_error)?;
        self.restore(saved.0.get())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self { all: self.all.clone(), limits: self.limits.clone() }
    }
}

impl Environments {
    fn work<T: Send>(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut environment::Environments, &Limits) -> T + Send,
    ) -> PyResult<T> {
        Interrupt::once(py, |cancel| {
            self.limits.cancel = cancel;
            work(&mut self.all, &self.limits)
        })
    }

    fn column<'py, const N: usize>(&self, py: Python<'py>, cell: impl Fn(&Episode) -> [u8; N]) -> PyResult<Bytes<'py>> {
        let episodes = self.all.episodes();
        PyByteArray::new_with(py, N * episodes.len(), |column| {
            column.as_chunks_mut().0.iter_mut().zip(episodes).for_each(|(out, episode)| *out = cell(episode));
            Ok(())
        })
    }

    fn masks<'py>(&self, py: Python<'py>, each: impl Iterator<Item = Vec<usize>>) -> PyResult<Bytes<'py>> {
        PyByteArray::new_with(py, self.all.actions() * self.all.episodes().len(), |masks| {
            for (mask, actions) in masks.chunks_exact_mut(self.all.actions()).zip(each) {
                actions.into_iter().for_each(|action| mask[action] = 1);
            }
            Ok(())
        })
    }
}
