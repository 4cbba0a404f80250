/** Like `Map.groupBy`, which Node 20 lacks. The groups, and the items within each, keep their order. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    groups.set(key, groups.get(key) ?? []).get(key)!.push(item)
  }
  return groups
}
