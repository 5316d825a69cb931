mod decoding;
mod faults;
mod streams;
