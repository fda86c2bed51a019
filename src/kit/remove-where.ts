/** Removes from a list, in place, every item that `unwanted` is true for. The rest keep their order. */
export function removeWhere<Item>(items: Item[], unwanted: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!unwanted(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
