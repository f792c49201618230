//! The table's memory: zeroed by the system as it is first touched, in huge pages where they exist.

use std::ops::Deref;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use memmap2::{MmapMut, MmapRaw};

use crate::engine::budget::Budget;

const HUGE_PAGE_WORDS: usize = (2 << 20) / size_of::<AtomicU64>();

pub enum TableMemory {
    /// With how many of its huge pages have been claimed.
    Mapped(MmapRaw, AtomicUsize),
    /// For a system that refuses the mapping.
    Heap(Box<[AtomicU64]>),
}

impl TableMemory {
    /// `wanted` words, or `least` when memory is short.
    pub fn zeroed(wanted: usize, least: usize) -> Self {
        match MmapMut::map_anon(wanted * size_of::<AtomicU64>()) {
            Ok(map) => {
                // Only advice: without it every probe also misses the address cache.
                #[cfg(target_os = "linux")]
                let _ = map.advise(memmap2::Advice::HugePage);
                Self::Mapped(map.into(), AtomicUsize::new(0))
            }
            Err(_) => Self::on_the_heap(least),
        }
    }

    pub fn on_the_heap(words: usize) -> Self {
        Self::Heap((0..words).map(|_| AtomicU64::new(0)).collect())
    }

    /// Touches each huge page, and says whether `budget` lasted. A fresh one can take milliseconds,
    /// so a search that met them all at once could not be stopped in time.
    pub fn claim(&self, budget: &Budget) -> bool {
        let Self::Mapped(_, claimed) = self else { return true };
        for (index, page) in self.chunks(HUGE_PAGE_WORDS).enumerate().skip(claimed.load(Relaxed)) {
            if budget.is_spent(0) {
                return false;
            }
            // A write that changes nothing, since another thread may be searching already.
            let _ = page[0].compare_exchange(0, 0, Relaxed, Relaxed);
            claimed.fetch_max(index + 1, Relaxed);
        }
        true
    }
}

impl Deref for TableMemory {
    type Target = [AtomicU64];

    #[inline(always)]
    fn deref(&self) -> &[AtomicU64] {
        match self {
            // SAFETY: the mapping is page-aligned, zeroed, lives as long as `self`, and is reached
            // only through these atomics.
            Self::Mapped(map, _) => unsafe {
                std::slice::from_raw_parts(
                    map.as_mut_ptr().cast(),
                    map.len() / size_of::<AtomicU64>(),
                )
            },
            Self::Heap(words) => words,
        }
    }
}

/// Starts loading `word` into the cache.
#[inline(always)]
pub fn prefetch(word: &AtomicU64) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(word.as_ptr().cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every such processor has the instruction, and it changes nothing.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) word.as_ptr(), options(nostack, preserves_flags, readonly));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = word;
}
