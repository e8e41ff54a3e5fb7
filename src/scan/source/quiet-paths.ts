const QUIET_FOLDERS = {
  tests:
    /^(_*tests?_*|specs?|testing|e2e|cypress|playwright|_*fixtures?_*|_*mocks?_*|__snapshots__|test[-_]?(data|utils|helpers|fixtures)|(unit|integration|functional|e2e|smoke|acceptance|android|common|jvm)[-_]?tests?|.+[-_.]tests?|tests?[-_](env(ironment)?s?|suites?|cases?|apps?)|.+\.\w*tests|bench(es|marks?)?|\.storybook)$/,
  docs: /^(docs?|documentation)$/,
  examples: /^(_?examples?|samples?)$/,
  generated:
    /^(_*generated_*|gen|genproto|\+types|\.astro|dist|obj|coverage|\.next|\.nuxt|\.svelte-kit|\.output|\.cache|\.turbo|\.vercel|\.angular|\.gradle|\.terraform|\.serverless|\.tox|__pycache__)$/,
  vendored: /^(vendor|vendored|third[-_]?party|node_modules|bower_components|site-packages|\.?venv|\.yarn|\.mvn)$/,
};

const QUIET_FILES = {
  tests:
    /[._-](test|spec|e2e|cy|stories|bench|test-d)\.\w+$|^(test_.+|tests?|conftest)\.py$|[a-z\d](Tests?|IT)\.(java|kt|cs|php)$|^tests?\.(rs|rb)$|^(playwright|cypress|jest|vitest|karma)\.(conf|setup)/,
  docs: /\.(mdx?|rst|adoc)$/,
  generated:
    /[.-](min|bundle|generated|gen|g|pb|pb\.gw|[dD]esigner)\.\w+$|_(pb2?|pb2_grpc|grpc_pb|generated|gen)\.\w+$|^zz_generated|ModelSnapshot\.cs$/,
};

/** Under a JVM source root, folders spell a package name such as `com.example`, and say nothing about their purpose. */
const PACKAGE_FOLDERS = /(?<=(?:^|\/)src\/main)\/(?:java|kotlin)\/.*/;

/** Under a web framework's routing folder, a folder called `docs` is a page of the product. */
const PAGE_FOLDERS = /(?<=(?:^|\/)(?:app|pages|routes)\/(?:.*\/)?)(?:docs?|documentation|examples?|samples?)(?=\/|$)/g;

/** Among services or features, these words are the business's own: a laboratory has samples, and a market vendors. */
const DOMAIN_FOLDERS =
  /(?<=(?:^|\/)(?:(?:micro)?services|features|domains?|contexts)\/)(docs?|documentation|examples?|samples?|vendor|coverage)(?:\/(?:src\/)?\1)?(?=\/|$)/g;

const folderPatterns = Object.values(QUIET_FOLDERS);
const filePatterns = Object.values(QUIET_FILES);

/** Tests, docs, examples, generated and vendored code: they draw nothing and break no rule. */
export function isQuiet(path: string): boolean {
  const slash = path.lastIndexOf('/');
  const name = path.slice(slash + 1);
  return filePatterns.some((pattern) => pattern.test(name)) || (slash > 0 && isQuietFolder(path.slice(0, slash)));
}

/** Every step of a survey asks about every file, and most files share their folder with others. */
const verdicts = new Map<string, boolean>();

export function isQuietFolder(path: string): boolean {
  const verdict = verdicts.get(path) ?? hasQuietName(path);
  verdicts.set(path, verdict);
  return verdict;
}

function hasQuietName(path: string): boolean {
  const folders = path
    .replace(PACKAGE_FOLDERS, '')
    .replace(PAGE_FOLDERS, '')
    .replace(DOMAIN_FOLDERS, '')
    .toLowerCase()
    .split('/');
  return folders.some((folder) => folderPatterns.some((pattern) => pattern.test(folder)));
}
