//! What a notebook does with each of its lists.

use std::collections::BTreeMap;

pub(super) fn keep_last<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}

/// Makes in `theirs` the additions, changes and removals by which `now` has come from `was`.
pub(super) fn rebased<List, Item: PartialEq, Key: Ord>(
    now: &List,
    was: &List,
    theirs: &List,
    key: impl Fn(&Item) -> Key,
) -> List
where
    List: Clone + IntoIterator<Item = Item> + FromIterator<Item>,
{
    let by_key = |list: &List| -> BTreeMap<_, _> {
        list.clone().into_iter().map(|item| (key(&item), item)).collect()
    };
    let (is, had) = (by_key(now), by_key(was));
    let is_untouched = |item: &Item| is.get(&key(item)) == had.get(&key(item));
    let changed = now.clone().into_iter().filter(|item| !is_untouched(item));
    theirs.clone().into_iter().filter(is_untouched).chain(changed).collect()
}
