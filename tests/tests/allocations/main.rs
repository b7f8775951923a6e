//! What must not allocate. Counting replaces the allocator, so these tests have their own binary.

mod frame;
mod tree;
