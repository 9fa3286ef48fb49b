//! The game's own C++.

#[cxx::bridge(namespace = "starfall")]
pub mod cpp {
    unsafe extern "C++" {
        include!("starfall.h");

        #[cxx_name = "gameOver"]
        fn game_over(score: u32);
    }
}
