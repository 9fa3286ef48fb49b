//! What safe Rust does not have: the processor's hint to fetch memory.

/// Whether `prefetch` does anything on this processor.
pub const CAN_PREFETCH: bool = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));

pub const CACHE_LINE: usize = 64;

/// Hints that the byte at `address` is about to be used. Its object may be dead.
#[inline]
pub fn prefetch(address: usize) {
    let address = std::ptr::without_provenance::<u8>(address);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and every x86-64 has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = address;
}

#[inline]
pub fn address_of<T>(value: &T) -> usize {
    std::ptr::from_ref(value).addr()
}
