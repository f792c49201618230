//! The search is compiled once for each instruction set, and one is chosen when it runs.
//!
//! Its loops over all moves are plain Rust that the compiler turns into vector instructions.

/// Proof that the processor has some set of instructions.
pub trait Cpu: Copy + Send + Sync {
    /// Runs `work`, which is compiled with those instructions as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

#[derive(Clone, Copy)]
pub struct Baseline;

impl Cpu for Baseline {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

macro_rules! x86_cpu {
    ($name:ident: $($feature:tt),*) => {
        #[cfg(target_arch = "x86_64")]
        #[derive(Clone, Copy)]
        pub struct $name(());

        #[cfg(target_arch = "x86_64")]
        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }
        }

        #[cfg(target_arch = "x86_64")]
        impl Cpu for $name {
            #[inline(always)]
            fn run<R>(self, work: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])*
                fn with_features<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: `self` exists only once `detect` has found each of these features.
                unsafe { with_features(work) }
            }
        }
    };
}

x86_cpu!(Avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
x86_cpu!(Avx512: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt", "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vbmi2", "avx512vpopcntdq");

/// The best that this processor has. As a `Cpu` itself, it chooses again on every call.
#[derive(Clone, Copy)]
pub enum Fastest {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Baseline,
}

impl Fastest {
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = Avx512::detect().map(Self::Avx512).or(Avx2::detect().map(Self::Avx2)) {
            return cpu;
        }
        Self::Baseline
    }

    /// For work on one position at a time, where a copy for AVX-512 would only add to the program.
    #[cfg(feature = "app")]
    #[inline(always)]
    pub fn run_scalar<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            // The features of `Avx512` include those of `Avx2`.
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) | Self::Avx2(_) => Avx2(()).run(work),
            Self::Baseline => Baseline.run(work),
        }
    }
}

impl Cpu for Fastest {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(cpu) => cpu.run(work),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(cpu) => cpu.run(work),
            Self::Baseline => Baseline.run(work),
        }
    }
}
