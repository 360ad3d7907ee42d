/** What surrounds every page, or stands in for one. */
export const siteFrame = {
  site: "Site",
  rules: "Rules",
  settings: "Settings",
  broke: "This page broke",
  reload: "Reload it. Your game is safe on the server.",
  fetching: "Loading…",
  notFetched: "This could not be loaded. You may be offline, or the site has just been updated.",
  noPage: "There is no such page",
  cutShort: "The link may have been cut short.",
};
