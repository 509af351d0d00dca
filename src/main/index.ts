import { launch } from './desktop/launch';

launch();
