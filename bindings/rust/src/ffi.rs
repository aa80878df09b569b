/// Declares functions of the C, whose symbols have the prefix that build.rs gave them.
///
/// Each is called through a function of this crate. Generic code is compiled into its user, and a
/// Rust dylib between the two exports no C.
macro_rules! c_functions {
    ($($visibility:vis fn $name:ident($($argument:ident: $kind:ty),* $(,)?) $(-> $result:ty)?;)*) => {$(
        #[inline(never)]
        $visibility unsafe extern "C" fn $name($($argument: $kind),*) $(-> $result)? {
            unsafe extern "C" {
                #[link_name = concat!(env!("SYMBOL_PREFIX"), stringify!($name))]
                fn in_c($($argument: $kind),*) $(-> $result)?;
            }
            // SAFETY: The caller keeps to the contract in the header.
            unsafe { in_c($($argument),*) }
        }
    )*};
}

pub(crate) use c_functions;
