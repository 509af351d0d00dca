import type { EditorView } from '@codemirror/view';
import type { Component } from 'svelte';
import AtSign from '~icons/at-sign.svelte';
import Bold from '~icons/letter-b.svelte';
import Code from '~icons/code.svelte';
import EyeOff from '~icons/eye-off.svelte';
import Heading from '~icons/heading.svelte';
import Highlighter from '~icons/highlighter.svelte';
import Italic from '~icons/italic.svelte';
import List from '~icons/list.svelte';
import ListTodo from '~icons/list-todo.svelte';
import Quote from '~icons/quote.svelte';
import { beginLink } from './completion';
import { callout, cycled, wrapped, type Format } from './formats';
import { hiding, keepingHidden } from './secrecy';
import type { editorText } from './words';

export interface Tool {
  id: keyof typeof editorText.en.tools;
  icon: Component<{ size: number }>;
  /** Letters, which every layout types alike. Ctrl+B stays the players' display's, and Ctrl+K the command bar's. */
  key: string;
  run: (view: EditorView) => unknown;
}

function applying(format: Format): Tool['run'] {
  return (view) => view.dispatch({ ...format(view.state), scrollIntoView: true, userEvent: 'format' });
}

function styling(format: Format): Tool['run'] {
  return applying(keepingHidden(format));
}

export const tools: Tool[] = [
  { id: 'heading', icon: Heading, key: 'mod+shift+h', run: styling(cycled('## ', '### ', '# ')) },
  { id: 'bold', icon: Bold, key: 'mod+g', run: styling(wrapped('**')) },
  { id: 'italic', icon: Italic, key: 'mod+i', run: styling(wrapped('*')) },
  { id: 'highlight', icon: Highlighter, key: 'mod+u', run: styling(wrapped('==')) },
  { id: 'code', icon: Code, key: 'mod+shift+x', run: styling(wrapped('`')) },
  { id: 'list', icon: List, key: 'mod+shift+l', run: styling(cycled('- ', '1. ')) },
  { id: 'box', icon: ListTodo, key: 'mod+Enter', run: styling(cycled('- [ ] ', '- [x] ')) },
  { id: 'read', icon: Quote, key: 'mod+shift+a', run: styling(callout('read')) },
  { id: 'link', icon: AtSign, key: 'mod+l', run: beginLink },
  { id: 'hidden', icon: EyeOff, key: 'mod+shift+m', run: applying(hiding) },
];
