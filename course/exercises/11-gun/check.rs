use sim_core::{IntVector2D, Refusal};

use super::gun::{Aimed, Gun};

const NEAR: IntVector2D = IntVector2D::new(2, -3);
const FAR: IntVector2D = IntVector2D::new(4, 0);

#[test]
fn a_shot_costs_a_shell() {
    let mut gun = Gun::new(3, 1);
    assert_eq!(gun.aim(NEAR).map(|aimed| aimed.fire()), Ok(NEAR));
    assert_eq!(gun.shells(), 0);
    assert_eq!(gun.aim(NEAR).err(), Some(Refusal::Unarmed));
}

#[test]
fn aiming_costs_none() {
    let mut gun = Gun::new(3, 1);
    assert_eq!(gun.aim(FAR).err(), Some(Refusal::OutOfReach));
    assert!(gun.aim(NEAR).is_ok());
    assert_eq!(gun.shells(), 1);
}

#[test]
fn firing_uses_up_the_check() {
    // This compiles only if `fire` takes `self`, and not `&self` or `&mut self`.
    let fire: fn(Aimed<'_>) -> IntVector2D = |aimed| Aimed::fire(aimed);
    assert_eq!(Gun::new(3, 1).aim(NEAR).map(fire), Ok(NEAR));
}

#[test]
fn the_gun_itself_cannot_be_fired() {
    // A type's own public method hides a trait's, so this compiles only if the gun has no `fire`.
    trait Unchecked {
        fn fire(&mut self) -> &'static str {
            "the gun has no such method"
        }
    }
    impl Unchecked for Gun {}
    assert_eq!(Gun::new(3, 1).fire(), "the gun has no such method");
}
