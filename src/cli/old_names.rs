//! What `--trace` calls the types and events that it first printed under other names. Scripts
//! match on these. `patterns/old_names.rs` does the same for the library's public names.

/// The name in the source, and the name in a trace.
const OLD_NAMES: [(&str, &str); 16] = [
    ("BombShot", "Snuffed"),
    ("BombVisitor", "CinderVisitor"),
    ("BossRepairCommand", "BossSpinCommand"),
    ("BottomVisitor", "HemVisitor"),
    ("GridObserver", "HangingObserver"),
    ("HitBlocked", "Warded"),
    ("HitWire", "Twanged"),
    ("LivesObserver", "SpoolObserver"),
    ("MissileObserver", "NeedleObserver"),
    ("NextWaveCommand", "NextCastCommand"),
    ("ReachedBottom", "ReachedHem"),
    ("ShieldObserver", "QuiltObserver"),
    ("ShipHit", "Struck"),
    ("ShipVisitor", "ShuttleVisitor"),
    ("SpawnCommand", "BroodCommand"),
    ("StartedMoving", "SetOff"),
];

pub fn in_trace(name: &'static str) -> &'static str {
    OLD_NAMES.iter().find(|(new, _)| *new == name).map_or(name, |(_, old)| old)
}
