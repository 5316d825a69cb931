mod decoding;
mod streams;
