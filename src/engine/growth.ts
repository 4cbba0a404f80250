// How many cells a meal adds to a snake. The bots and the help read this too.

/** What a meal adds, unless the food is a digit. A digit adds its value. */
export const MEAL_GROWTH: number = 1
export const MAX_DIGIT = 9
