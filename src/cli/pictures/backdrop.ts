/** What lies behind things that have no background of their own. Both dark and pale art show against it. */
export const BACKDROP = '#283048';
