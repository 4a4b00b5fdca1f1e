// Relative links lose the last step of a proxy's path unless a slash ends it. The page loads this script
// as `?slash`, which is the one relative address that keeps the whole path.
if (!/\/(index\.html)?$/.test(location.pathname)) {
  location.replace(`${location.origin}${location.pathname}/${location.search}${location.hash}`);
}
