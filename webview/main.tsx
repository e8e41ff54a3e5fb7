import './no-eval';
import '@vscode/codicons/dist/codicon.css';
import './styles/theme.css';
import './styles/buttons.css';
import './styles/header.css';
import './styles/popups.css';
import './styles/status.css';
import './styles/drawing.css';
import './styles/parts.css';
import './styles/arrows.css';
import './styles/distance.css';
import './styles/side-panel.css';
import './styles/details.css';
import './styles/notice.css';
import { render } from 'preact';
import { Surface } from '../src/model/protocol';
import { App } from './app';

render(<App surface={Surface.parse(document.body.dataset.surface)} />, document.body);
