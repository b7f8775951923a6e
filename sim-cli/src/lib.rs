//! The `sim` command as a library.
