//! Typed indices of a model's links and joints, and sets of joints.

macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(usize);

        impl $name {
            #[inline]
            pub fn index(self) -> usize {
                self.0
            }
        }

        impl From<usize> for $name {
            #[inline]
            fn from(index: usize) -> Self {
                Self(index)
            }
        }

        impl From<$name> for usize {
            #[inline]
            fn from(id: $name) -> Self {
                id.0
            }
        }
    };
}

index_type! {
    /// A link of a [`Model`](super::Model). Its index is that of its transform in a pose.
    LinkId
}

index_type! {
    /// A joint of a [`Model`](super::Model). Its index is that of its coordinate in `q`.
    JointId
}

impl LinkId {
    pub const ROOT: Self = Self(0);
}

/// A set of a model's joints, as a bit mask. It iterates in rising order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JointSet(u64);

impl JointSet {
    /// The most joints that a model can have, the root's six included.
    pub const CAPACITY: usize = u64::BITS as usize;
    pub const EMPTY: Self = Self(0);
    /// The root's three prismatic joints.
    pub const ROOT_TRANSLATION: Self = Self(0b111);

    #[inline]
    pub fn insert(&mut self, joint: JointId) {
        self.0 |= 1 << joint.0;
    }

    #[inline]
    pub fn contains(self, joint: JointId) -> bool {
        self.0 >> joint.0 & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub fn iter(self) -> JointIter {
        JointIter(self.0)
    }
}

impl IntoIterator for JointSet {
    type Item = JointId;
    type IntoIter = JointIter;

    #[inline]
    fn into_iter(self) -> JointIter {
        self.iter()
    }
}

/// The members of a [`JointSet`] that have not been visited yet.
#[derive(Debug, Clone)]
pub struct JointIter(u64);

impl Iterator for JointIter {
    type Item = JointId;

    #[inline]
    fn next(&mut self) -> Option<JointId> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(JointId(lowest))
    }
}
