//! Room for one frame's intermediate poses. On the stack it stays in the cache, however many characters take their turn.

/// The most values that go on the stack.
const MOST_ON_STACK: usize = 256;

#[derive(Debug, Clone)]
pub(super) struct Scratch<T> {
    count: usize,
    /// Empty unless they are too many for the stack. A frame then still allocates nothing.
    own: Vec<T>,
}

impl<T: Copy> Scratch<T> {
    pub fn new(count: usize, blank: T) -> Self {
        Self { count, own: if count > MOST_ON_STACK { vec![blank; count] } else { Vec::new() } }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    /// Lends the room to `work`, which must write each value before it reads it.
    #[inline]
    pub fn with<R>(&mut self, blank: T, work: impl FnOnce(&mut [T]) -> R) -> R {
        let (mut few, mut some, mut many, mut most);
        let room: &mut [T] = match self.count {
            ..=32 => {
                few = [blank; 32];
                &mut few
            }
            33..=64 => {
                some = [blank; 64];
                &mut some
            }
            65..=128 => {
                many = [blank; 128];
                &mut many
            }
            129..=MOST_ON_STACK => {
                most = [blank; MOST_ON_STACK];
                &mut most
            }
            _ => &mut self.own,
        };
        work(&mut room[..self.count])
    }
}
