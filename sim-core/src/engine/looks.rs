//! The iterators that a look around is made of.
//!
//! The standard adapters would do the same, but the compiler does not always inline them. Then a
//! look's state, which fills two lines of the cache, is copied about instead of kept in registers.

use crate::UnitView;

/// An iterator that is made only when it is first used, so that handing it over costs nothing.
pub(super) struct Lazy<M, I> {
    make: M,
    made: Option<I>,
}

impl<M, I> Lazy<M, I> {
    pub(super) const fn new(make: M) -> Self {
        Self { make, made: None }
    }
}

impl<M: Fn() -> I, I: Iterator> Iterator for Lazy<M, I> {
    type Item = I::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<I::Item> {
        if self.made.is_none() {
            self.made = Some((self.make)());
        }
        self.made.as_mut()?.next()
    }

    #[inline(always)]
    fn fold<B, A: FnMut(B, I::Item) -> B>(self, sum: B, add: A) -> B {
        let made = if let Some(made) = self.made { made } else { (self.make)() };
        made.fold(sum, add)
    }
}

/// One of two ways to look.
pub(super) enum Either<L, R> {
    Left(L),
    Right(R),
}

impl<L: Iterator, R: Iterator<Item = L::Item>> Iterator for Either<L, R> {
    type Item = L::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<L::Item> {
        match self {
            Self::Left(left) => left.next(),
            Self::Right(right) => right.next(),
        }
    }

    #[inline(always)]
    fn fold<B, A: FnMut(B, L::Item) -> B>(self, sum: B, add: A) -> B {
        match self {
            Self::Left(left) => left.fold(sum, add),
            Self::Right(right) => right.fold(sum, add),
        }
    }
}

/// Each item, changed by a function.
pub(super) struct Each<I, F>(I, F);

impl<I: Iterator, F: Fn(I::Item) -> U, U> Each<I, F> {
    pub(super) const fn of(items: I, change: F) -> Self {
        Self(items, change)
    }
}

impl<I: Iterator, F: Fn(I::Item) -> U, U> Iterator for Each<I, F> {
    type Item = U;

    #[inline(always)]
    fn next(&mut self) -> Option<U> {
        Some(self.1(self.0.next()?))
    }

    #[inline(always)]
    fn fold<B, A: FnMut(B, U) -> B>(self, sum: B, mut add: A) -> B {
        let Self(items, change) = self;
        items.fold(
            sum,
            #[inline(always)]
            |sum, item| add(sum, change(item)),
        )
    }
}

/// Those who pass a test.
pub(super) struct Only<I, T>(pub(super) I, pub(super) T);

impl<'a, I: Iterator<Item = &'a UnitView>, T: Fn(&UnitView) -> bool> Iterator for Only<I, T> {
    type Item = &'a UnitView;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a UnitView> {
        loop {
            let unit = self.0.next()?;
            if (self.1)(unit) {
                return Some(unit);
            }
        }
    }

    #[inline(always)]
    fn fold<B, A: FnMut(B, &'a UnitView) -> B>(self, sum: B, mut add: A) -> B {
        let Self(units, test) = self;
        units.fold(
            sum,
            #[inline(always)]
            |sum, unit| if test(unit) { add(sum, unit) } else { sum },
        )
    }
}
