//! Remakes `assets/pools.txt`, the lists from which class sets are dealt where a generator has favourites:
//!
//! ```sh
//! cargo run --release --example pools
//! ```

fn main() -> std::io::Result<()> {
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pools.txt"), pencilproof::remake_pools())
}
