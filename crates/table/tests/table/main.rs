//! The table as a state machine, with no platform around it.

mod calls;
mod forgetting;
mod playing;
mod refereed;
mod removal;
mod reopening;
mod results;
mod seats;
mod slow;
mod stored;
mod support;
mod takeback;
mod throws;
