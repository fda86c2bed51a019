/** Whether previews should wait to be started. */
export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion)').matches;
