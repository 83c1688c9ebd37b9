//! No request is known to panic, so this cannot be tested from C.

#[path = "../src/shelter.rs"]
mod shelter;

#[test]
fn a_panic_becomes_a_message_and_later_work_is_done() {
    let number = std::hint::black_box(7);
    assert_eq!(shelter::run::<()>(|| panic!("a bug")), Err("levelsmith failed: a bug".to_owned()));
    assert_eq!(shelter::run::<()>(|| panic!("bug {number}")), Err("levelsmith failed: bug 7".to_owned()));
    assert_eq!(shelter::run(|| number), Ok(7));
}
