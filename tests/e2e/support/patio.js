// The parts of the patio planner, by their names on the page.

export const field = (page, name) => page.getByRole("textbox", { name });
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** There while the plan is up to date. */
export const laid = (page) => page.locator('.patio-board[aria-busy="false"]');
