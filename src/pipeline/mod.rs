//! From a recipe to levels: seeds, curves and the parallel driver.
