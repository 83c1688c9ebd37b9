//! Reading and writing level files.

mod recipe;

pub use recipe::{RecipeError, read_recipe};
