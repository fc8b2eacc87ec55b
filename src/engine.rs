//! `thinnai engine`: the engine protocol over standard input and output.

use std::{
    io::{self, BufRead, ErrorKind, Read, Write},
    time::Instant,
};

use anyhow::Result;
use thinnai_engine::{LONGEST_LINE, Resources, reply};

use crate::search::{Memory, deadline};

pub fn run(memory: Memory) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut line = Vec::new();
    while read_line(&mut input, &mut line)? {
        let received = Instant::now();
        let resources = Resources {
            spare_seed: getrandom::u64()?,
            memory: memory.bytes(),
            deadline: |ms| deadline(received, ms),
        };
        let Some(reply) = reply(&line, resources) else { continue };
        match writeln!(output, "{reply}").and_then(|()| output.flush()) {
            // The other program has closed the pipe, which is a normal way for it to finish.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}

/// Reads a line without its ending, or returns false at the end of input. Of a line that is too
/// long, only enough is kept to show that it is.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let most = LONGEST_LINE + "\r\n".len();
    let read = input.take(most as u64).read_until(b'\n', line)?;
    if line.pop_if(|byte| *byte == b'\n').is_some() {
        line.pop_if(|byte| *byte == b'\r');
    } else if read == most {
        input.skip_until(b'\n')?;
    }
    Ok(read > 0)
}
