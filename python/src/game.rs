//! `thinnai.Game`: a position, and the actions that led to it.

use std::{
    ffi::CString,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use pyo3::{
    exceptions::{PyTypeError, PyUserWarning},
    prelude::*,
    types::{IntoPyDict, PyByteArray, PyDict, PyList, PyString, PyType},
};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use thinnai_ai::{Bot, Worth, values};
use thinnai_games::{Game as _, Position, Seat, Turn, excerpt, record::Record, with_game};

use crate::{
    encoding::{Encoded, refusal, sizes},
    invalid, picture,
    search::{DEFAULT_MEGABYTES, search},
    seed_or_random,
    spelling::Spelt,
};

/// A game of Pallanguzhi or Pachisi under any rule set: `Game(game, rules="standard", position=None)`.
#[pyclass(module = "thinnai")]
#[derive(Clone)]
pub struct Game {
    start: Position,
    now: Position,
    history: Vec<&'static Py<PyString>>,
    /// The record that the game was read from, for its headers.
    source: Option<Arc<Record>>,
}

/// Each legal action's worth to the mover, best first, and whether they are all proven.
#[pyclass(module = "thinnai", frozen, get_all)]
pub struct Analysis {
    values: Py<PyDict>,
    exact: bool,
}

#[pymethods]
impl Analysis {
    fn __repr__(&self) -> String {
        format!(
            "Analysis(values={}, exact={})",
            self.values,
            if self.exact { "True" } else { "False" }
        )
    }
}

impl Game {
    pub fn at(start: Position) -> Self {
        Self { start, now: start, history: Vec::new(), source: None }
    }

    fn seat(&self, letter: Option<&str>) -> PyResult<Seat> {
        let Some(letter) = letter else {
            return self
                .now
                .turn()
                .seat()
                .ok_or_else(|| invalid("the game is over, so name a seat"));
        };
        let named = self.now.seats().into_iter().find(|seat| seat.to_string() == letter);
        let seats = || self.seats().join(", ");
        named.ok_or_else(|| {
            invalid(format!("\"{}\" is not a seat; they are {}", excerpt(letter), seats()))
        })
    }

    fn check_choice(&self) -> PyResult<()> {
        match self.now.turn() {
            Turn::Choice(_) => Ok(()),
            Turn::Chance(_) => {
                Err(invalid("a throw is due, so nobody has a choice to make; call throw()"))
            }
            Turn::Over(_) => Err(invalid("the game is over, so nobody has a choice to make")),
        }
    }

    /// The position is copied, so that another thread may play on during a search.
    fn to_search(this: &Bound<'_, Self>) -> PyResult<Position> {
        let game = this.try_borrow()?;
        game.check_choice().map(|()| game.now)
    }

    fn from_read(py: Python<'_>, record: Record) -> PyResult<Self> {
        let mut game = Self::at(record.start);
        record.actions.iter().try_for_each(|action| game.play_text(py, action))?;
        Ok(Self { source: Some(record.into()), ..game })
    }

    #[inline]
    fn play_text(&mut self, py: Python<'_>, text: &str) -> PyResult<()> {
        with_game!(&mut self.now, game => {
            let refuse = |why| invalid(format!("\"{}\" cannot be played: {why}", excerpt(text)));
            let action = game.parse_action(text).map_err(refuse)?;
            game.play_unchecked(action, |_| {});
            self.history.push(action.text(py));
        });
        Ok(())
    }
}

/// A NumPy array of bytes, which `fill` writes.
fn array<'py>(
    py: Python<'py>,
    length: usize,
    kind: &str,
    fill: impl FnOnce(&mut [u8]),
) -> PyResult<Bound<'py, PyAny>> {
    let mut bytes = vec![0; length];
    fill(&mut bytes);
    py.import("numpy")?.call_method1("frombuffer", (PyByteArray::new(py, &bytes), kind))
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (game, rules = "standard", position = None))]
    fn new(game: &str, rules: Option<&str>, position: Option<&str>) -> PyResult<Self> {
        crate::position(game, rules, position).map(Self::at)
    }

    /// Reads a game record, from its text or from a file's bytes.
    #[classmethod]
    fn from_record(class: &Bound<'_, PyType>, record: &Bound<'_, PyAny>) -> PyResult<Self> {
        let py = class.py();
        let bytes = match (record.extract::<&str>(), record.extract::<&[u8]>()) {
            (Ok(text), _) => text.as_bytes(),
            (_, Ok(bytes)) => bytes,
            _ => {
                return Err(PyTypeError::new_err(
                    "a record is a str, or bytes such as Path.read_bytes() gives",
                ));
            }
        };
        let (record, warnings) = Record::read(bytes).map_err(invalid)?;
        for warning in warnings {
            PyErr::warn(
                py,
                &py.get_type::<PyUserWarning>(),
                &CString::new(warning.to_string())?,
                1,
            )?;
        }
        Self::from_read(py, record)
    }

    /// The game so far, as the text of a record.
    fn record(&self) -> PyResult<String> {
        let record = match &self.source {
            Some(source) if source.actions.len() == self.history.len() => {
                return Ok(source.to_string());
            }
            _ => Record::of(self.start, self.history.iter().map(ToString::to_string).collect()),
        };
        // A proof of the throws or a resignation does not hold for a game that has been played on.
        let (names, notes) =
            self.source.as_ref().map(|it| (it.names.clone(), it.notes.clone())).unwrap_or_default();
        Ok(Record { names, notes, ..record.map_err(invalid)? }.to_string())
    }

    #[getter]
    fn name(&self) -> String {
        self.now.kind().name().to_lowercase()
    }

    #[getter]
    fn rules(&self) -> String {
        self.now.rules()
    }

    #[getter]
    fn position(&self) -> String {
        self.now.to_string()
    }

    #[getter]
    fn seats(&self) -> Vec<String> {
        self.now.seats().iter().map(Seat::to_string).collect()
    }

    #[getter]
    fn mover(&self) -> Option<char> {
        self.now.turn().seat().map(Seat::letter)
    }

    #[getter]
    fn winner(&self) -> Option<String> {
        self.now.turn().outcome().map(|outcome| outcome.to_string())
    }

    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.history.iter().copied())
    }

    /// The actions that are open now. When a throw is due they are the possible throws, which are not
    /// equally likely: see `odds` and `throw`.
    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        with_game!(&self.now, game => PyList::new(py, game.legal().iter().map(|action| action.text(py))))
    }

    /// Each possible throw's probability, or None unless a throw is due.
    fn odds<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.now.odds().map(|odds| odds.into_py_dict(py)).transpose()
    }

    /// Plays an action in place. An illegal one raises ValueError, and changes nothing.
    #[pyo3(signature = (action, /))]
    fn play(&mut self, py: Python<'_>, action: &Bound<'_, PyAny>) -> PyResult<()> {
        let text = action.cast::<PyString>().map_err(|_| {
            PyTypeError::new_err(format!(
                "an action is one of legal(), as text, not {action:?}; action_text() reads a numbered one"
            ))
        })?;
        self.play_text(py, text.to_str()?)
    }

    /// Makes the throw that is due, at its true odds, and returns it.
    #[pyo3(signature = (seed = None))]
    fn throw(&mut self, py: Python<'_>, seed: Option<i128>) -> PyResult<&'static Py<PyString>> {
        let due = matches!(self.now.turn(), Turn::Chance(_));
        let roll = Xoshiro256PlusPlus::seed_from_u64(seed_or_random(py, seed)?).next_u64();
        with_game!(&mut self.now, game => {
            let throw = game.draw(roll).filter(|_| due).ok_or_else(|| invalid("no throw is due"))?;
            game.play_unchecked(throw, |_| {});
            self.history.push(throw.text(py));
            Ok(throw.text(py))
        })
    }

    /// The seats that win or lose with this one, written as `winner` would write them.
    fn side(&self, seat: &str) -> PyResult<String> {
        Ok(self.now.side(self.seat(Some(seat))?).to_string())
    }

    /// What a seat's side has so far: the shells that it holds, or the steps that its pieces have made.
    fn tally(&self, seat: &str) -> PyResult<u32> {
        Ok(self.now.tally(self.now.side(self.seat(Some(seat))?)))
    }

    /// The action that a level would play. The game is not changed.
    #[pyo3(signature = (level = "master", *, seed = None, ms = None, memory = DEFAULT_MEGABYTES))]
    fn choose(
        this: &Bound<'_, Self>,
        level: &str,
        seed: Option<i128>,
        ms: Option<u64>,
        memory: u32,
    ) -> PyResult<Option<String>> {
        let (py, bot) = (this.py(), level.parse::<Bot>().map_err(invalid)?);
        let (position, seed) = (Self::to_search(this)?, seed_or_random(py, seed)?);
        search(py, ms, memory, |limits| bot.choose(&position, seed, limits))
    }

    /// Values every legal action, taking at most about `ms` milliseconds.
    #[pyo3(signature = (*, ms = 5000, memory = DEFAULT_MEGABYTES))]
    fn analyse(this: &Bound<'_, Self>, ms: Option<u64>, memory: u32) -> PyResult<Analysis> {
        let (py, position) = (this.py(), Self::to_search(this)?);
        let (all, ranked) =
            (search(py, ms, memory, |limits| values(&position, limits))?, PyDict::new(py));
        for value in &all {
            match value.worth {
                Worth::Margin(margin) => ranked.set_item(&value.action, margin)?,
                chance => ranked.set_item(&value.action, chance.rounded())?,
            }
        }
        Ok(Analysis { values: ranked.unbind(), exact: all.iter().all(|value| value.exact) })
    }

    /// The position as an array of bytes, from the side of a seat, or else of the mover.
    #[pyo3(signature = (seat = None))]
    fn observation<'py>(&self, py: Python<'py>, seat: Option<&str>) -> PyResult<Bound<'py, PyAny>> {
        let seat = self.seat(seat)?;
        with_game!(&self.now, game => array(py, sizes(game).0, "uint8", |out| game.observe(seat, out)))
    }

    /// An array with a 1 for each numbered action that the mover may choose.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        with_game!(&self.now, game => array(py, sizes(game).1, "int8", |out| game.mask(out)))
    }

    /// The text of the action that has this number now.
    fn action_text(&self, py: Python<'_>, number: i64) -> PyResult<&'static Py<PyString>> {
        with_game!(&self.now, game => {
            Ok(game.numbered(number).ok_or_else(|| invalid(refusal(game, number)))?.text(py))
        })
    }

    /// The number that a legal choice has now.
    fn action_number(&self, action: &str) -> PyResult<usize> {
        self.check_choice()?;
        with_game!(&self.now, game => Ok(game.number(game.parse_action(action).map_err(invalid)?)))
    }

    /// 1 if the seat's side has won, -1 if it has lost, and otherwise 0.
    fn reward(&self, seat: &str) -> PyResult<i8> {
        let seat = self.seat(Some(seat))?;
        Ok(with_game!(&self.now, game => game.reward(seat)))
    }

    fn _settle(&mut self, py: Python<'_>, seed: u64) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        with_game!(&mut self.now, game => game.settle(rng, |action| self.history.push(action.text(py))));
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    /// A pickle holds the record, which every later release reads.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((this.get_type().getattr("from_record")?, (this.borrow().record()?,)))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.now == other.now
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        with_game!(&self.now, game => game.hash(&mut hasher));
        hasher.finish()
    }

    fn __repr__(&self) -> String {
        format!("Game({:?}, {:?}, {:?})", self.name(), self.rules(), self.position())
    }

    fn __str__(&self) -> String {
        format!("{}{}", self.now.diagram(), self.now)
    }

    fn _repr_svg_(&self) -> String {
        picture::draw(&self.now)
    }
}
