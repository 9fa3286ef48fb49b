//! A stage's random numbers.

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;

use crate::api::Stage;
use crate::core::plan::Error;

/// It is seeded as it is first used.
pub type Generator = RefCell<Option<Rng>>;

impl Stage {
    fn with_generator<T>(&self, draw: impl FnOnce(&mut Rng) -> T) -> Result<T, Error> {
        let unseeded = || Rng::with_seed(RandomState::new().hash_one(()));
        Ok(draw(self.id.api().calls.random.borrow_mut().get_or_insert_with(unseeded)))
    }

    pub(super) fn random_int_on_stage(&self, least: i32, most: i32) -> Result<i32, Error> {
        self.with_generator(|it| it.i32(least..=most))
    }

    pub(super) fn random_float_on_stage(&self, least: f32, most: f32) -> Result<f32, Error> {
        self.with_generator(|it| least + it.f32() * (most - least))
    }

    pub(super) fn rand_0_1_on_stage(&self) -> Result<f32, Error> {
        self.with_generator(Rng::f32)
    }

    pub(super) fn rand_on_stage(&self) -> Result<i32, Error> {
        self.with_generator(|it| it.i32(0..))
    }

    pub(super) fn seed_random_on_stage(&self, seed: u32) -> Result<(), Error> {
        self.with_generator(|it| it.seed(seed.into()))
    }
}
