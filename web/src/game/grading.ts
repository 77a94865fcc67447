// No game needs its grade, so a player waits only so long for one.

export const gradingOptions = { timeout: 5 };
export const ungraded = "The time ran out before this one was graded. You can still play it.";
