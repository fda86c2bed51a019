// Writes the API reference: `npm run api`.
import { writeFileSync } from 'node:fs';
import { API_PAGE, apiPage, publicModules } from './api/page.ts';

writeFileSync(API_PAGE, apiPage(publicModules()));
