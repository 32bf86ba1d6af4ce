//! A 9×9 grid to and from its line of text. In this crate, the loops are compiled to vector instructions.

/// A dot is 0. Any byte but a dot or a digit gives a number above 9.
#[inline(never)]
pub fn read_line(line: &[u8; 81]) -> Vec<u8> {
    line.iter().map(|&byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }).collect()
}

/// Writes the digits of a full grid.
#[inline(never)]
pub fn write_line(digits: &[u8], line: &mut [u8; 81]) {
    for (byte, digit) in line.iter_mut().zip(&digits[..81]) {
        *byte = b'0' + digit;
    }
}
