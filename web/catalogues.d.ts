// The build writes catalogues.js: for each language's code, the page's messages in that language.

declare const catalogues: Record<string, Record<string, string> | undefined>;
export default catalogues;
