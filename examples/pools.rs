//! Remakes `assets/pools.txt`, the lists from which class sets are dealt where a generator has favourites:
//!
//! ```sh
//! cargo run --release --example pools                # all of them, in some minutes
//! cargo run --release --example pools sprouts-move   # those of the kinds that are named
//! ```

fn main() -> std::io::Result<()> {
    let kinds: Vec<String> = std::env::args().skip(1).collect();
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pools.txt"),
        pencilproof::remake_pools(&kinds),
    )
}
