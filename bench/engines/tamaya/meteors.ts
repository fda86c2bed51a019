import { mount } from 'tamaya/browser';
import meteors from '../../../tests/host/fixtures/meteors.ts';

mount(meteors, document.body);
