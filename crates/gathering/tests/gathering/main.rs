mod contests;
mod members;
mod pitfalls;
mod results;
mod support;
