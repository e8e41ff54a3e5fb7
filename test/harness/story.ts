// What the editor suites say and type in the sample, as its README suggests.
export const RULE = 'the web app must never talk to the database directly';
export const WEB_PAGE = 'web/src/pages/plants.tsx';
export const DRIVER_IMPORT = "import { Pool } from 'pg';";

export const COMPONENTS = ['api', 'cache', 'db', 'inventory', 'queue', 'sendgrid', 'stripe', 'web', 'worker'];

export const FLOWS = [
  ...['web>api', 'api>cache', 'api>db', 'api>inventory', 'api>queue', 'api>stripe'],
  ...['inventory>db', 'queue>worker', 'worker>sendgrid'],
];
