//! Episodes side by side. Arrays cross as bytes, over which NumPy lays its types without a copy.

use levelsmith::pack::Record;
use levelsmith::play::environment::{self, Episode, Observation};
use levelsmith::{Limits, ops};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};
use serde_json::json;

use crate::interrupt::Interrupt;
use crate::{json, value_error};

type Bytes<'py> = Bound<'py, PyByteArray>;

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
        let make = |cancel| {
            let (levels, limits) = ops::playable(levels, cancel)?;
            ops::environments(levels, count, settings).map(|all| Self { all, limits })
        };
        Interrupt::once(py, make)?.map_err(value_error)
    }

    #[getter]
    fn game(&self) -> &'static str {
        self.all.levels()[0].kind().name()
    }

    #[getter]
    fn level_count(&self) -> usize {
        self.all.levels().len()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.all.actions()
    }

    #[getter]
    fn observation(&self) -> &'static str {
        self.all.settings().observation.name()
    }

    fn levels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        json::object(py, &(1..).zip(self.all.levels()).map(|(index, level)| json!(Record::new(index, level))).collect())
    }

    /// The shape of one episode's `observation`, and its greatest value.
    fn bounds(&self, observation: &str) -> PyResult<(Vec<usize>, u8)> {
        let observation = observation.parse().map_err(value_error)?;
        Ok((self.all.shape(observation), self.all.highest(observation)))
    }

    fn reset(&mut self, index: usize, seed: Option<u64>, level: Option<usize>) -> PyResult<()> {
        self.all.reset(index, seed, level).map_err(value_error)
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

    /// The level of each episode as `int64`, and whether it is solved as `bool`.
    fn standing<'py>(&self, py: Python<'py>) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let levels = self.column(py, |episode| (episode.level() as i64).to_ne_bytes())?;
        Ok((levels, self.column(py, |episode| [episode.attempt().is_solved().into()])?))
    }

    /// As `int8`, a row for each episode.
    fn action_masks<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        self.masks(py, (0..self.all.episodes().len()).map(|index| self.all.legal_actions(index)))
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
        request.set_item("levels", self.levels(py)?)?;
        Ok((request, self.all.episodes().len(), json::object(py, &json!(self.all.settings()))?))
    }

    fn __getstate__(&self) -> String {
        json!(Vec::from_iter(self.all.episodes().iter().map(Episode::saved))).to_string()
    }

    fn __setstate__(&mut self, saved: &str) -> PyResult<()> {
        self.all.restore(&serde_json::from_str::<Vec<_>>(saved).map_err(value_error)?).map_err(value_error)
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
