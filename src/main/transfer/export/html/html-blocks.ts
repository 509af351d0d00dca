import { raw } from 'hono/html';
import { withPictureUrls } from '@main/campaign/notes/markdown/pictures';
import { plainText } from '@shared/journal/description';
import type { Block, Cover, Heading, Moment, Person, Stop } from '../chronicle/blocks';
import type { Chronicle } from '../chronicle/outline';
import { html, type Html } from './html-tag';
import { markPicture } from './picture-url';

function classes(names: Record<string, boolean | undefined>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(' ');
}

function tint(colour: string | undefined): string {
  return colour && /^#[\da-f]{3,8}$/i.test(colour) ? `--world: ${colour}` : '';
}

function prose(text: string): Html[] {
  const lines = (paragraph: string): Html[] =>
    paragraph.split('\n').map((line, index) => html`${index > 0 && html`<br />`}${line}`);
  return text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => html`<p>${lines(paragraph)}</p>`);
}

function line(name: string, text: string | undefined): Html | false {
  return Boolean(text) && html`<p class="${name}">${text}</p>`;
}

/** Wraps between its parts rather than in the middle of a date. */
function bylineOf(text: string | undefined): Html | false {
  const parts = text ? text.split(/(?<= ·) /) : [];
  return parts.length > 0 && html`<p class="byline">${parts.map((part) => html`<span>${part}</span> `)}</p>`;
}

function titled(level: number, content: Html): Html {
  return raw(`<h${level}>${content}</h${level}>`);
}

function image(name: string, hash: string | null | undefined): Html | false {
  return hash ? html`<img class="${name}" alt="" src="${markPicture(hash)}" />` : false;
}

function portrait(person: Pick<Person, 'name' | 'portrait'>): Html {
  const initial = html`<span class="portrait" aria-hidden="true">${Array.from(person.name)[0]}</span>`;
  return image('portrait', person.portrait) || initial;
}

function secretMark({ t }: Chronicle, secret: boolean | undefined): Html | false {
  return Boolean(secret) && html`<span class="mark">${t.gmOnly}</span> `;
}

function cover(chronicle: Chronicle, block: Cover): Html {
  const party = block.party.map((person) => html`<li>${portrait(person)}${person.name}</li>`);
  return html`<header class="cover" style="${tint(block.colour)}">
    ${image('backdrop', block.picture)} ${line('kicker', block.kicker)}
    <h1 class="${classes({ long: block.title.length > 48 })}">${block.title}</h1>
    <div class="ornament"></div>
    ${bylineOf(block.byline)}
    ${
      party.length > 0 &&
      html`<ul>
        ${party}
      </ul>`
    }
    ${line('edition', block.edition)}
  </header>`;
}

function stop({ world, byline, colour, anchor, sessions }: Stop): Html {
  const links = sessions.map(
    (session) =>
      html`<li>
        <a href="#${session.anchor}"><b>${session.number}</b> ${session.title}</a>
      </li>`,
  );
  return html`<li style="${tint(colour)}">
    <h3>${anchor ? html`<a href="#${anchor}">${world}</a>` : world}</h3>
    ${bylineOf(byline)}
    ${
      links.length > 0 &&
      html`<ul>
        ${links}
      </ul>`
    }
  </li>`;
}

function heading(chronicle: Chronicle, block: Heading): Html {
  const id = block.anchor && html`id="${block.anchor}"`;
  return html`<div class="heading ${block.of}" ${id} style="${tint(block.colour)}">
    ${image('plate', block.picture)} ${line('kicker', block.kicker)} ${secretMark(chronicle, block.secret)}
    ${titled(block.level, html`${block.title}`)} ${bylineOf(block.byline)}
  </div>`;
}

function aside(chronicle: Chronicle, name: string, label: string, body: Html, secret: boolean): Html {
  const head = html`<p class="label">${secretMark(chronicle, secret)}${label}</p>`;
  return html`<div class="${classes({ [name]: true, secret })}">
    ${(label !== '' || secret) && head}${body}
  </div>`;
}

function person(chronicle: Chronicle, one: Person): Html {
  const secrets = one.secrets.map(({ label, text }) => prose(label + chronicle.t.colon + text));
  return html`<li>
    ${portrait(one)}
    <div>
      <h3>${one.name}</h3>
      ${bylineOf(one.role)} ${one.description && prose(one.description)}
      ${secrets.length > 0 && aside(chronicle, 'traits', '', html`${secrets}`, true)}
      ${one.notes.map((note) => blockHtml(chronicle, note))}
    </div>
  </li>`;
}

function moment(chronicle: Chronicle, { description, level, secret, starred, struck }: Moment): Html {
  const { t } = chronicle;
  const { style, title, figure, verdict, tone = '', detail } = description;
  const star = starred && html`<span class="star" role="img" aria-label="${t.starred}"></span>`;
  const mark = secretMark(chronicle, secret);
  if (level) {
    const text = titled(level, html`${star}${mark}${plainText(title)}`);
    return html`<div class="scene">${text}</div>`;
  }
  if (style === 'story') {
    return html`<div class="${classes({ story: true, secret, starred })}">
      ${star}${mark}${prose(plainText(title))}
    </div>`;
  }
  const said = title.map((span) => (typeof span === 'string' ? span : html`<b>${span.name}</b>`));
  const outcome = [verdict && html`<em>${verdict}</em>`, detail, struck && t.replaced]
    .filter(Boolean)
    .map((part, index) => [index > 0 && ' · ', part]);
  return html`<div class="${classes({ event: true, [tone]: !struck, secret, starred, struck })}">
    ${star}<span class="figure">${figure}</span>
    <p>${mark}<span>${said}</span> ${outcome.length > 0 && html`<small>${outcome}</small>`}</p>
  </div>`;
}

export function blockHtml(chronicle: Chronicle, block: Block): Html {
  switch (block.type) {
    case 'cover':
      return cover(chronicle, block);
    case 'timeline': {
      const spans = block.stops.map(
        ({ days, colour }) => html`<i style="flex: ${days}; ${tint(colour)}"></i>`,
      );
      return html`<nav class="timeline">
        <div class="heading appendix"><h2>${block.title}</h2></div>
        ${spans.length > 1 && html`<div class="ribbon">${spans}</div>`}
        <ol>
          ${block.stops.map(stop)}
        </ol>
      </nav>`;
    }
    case 'heading':
      return heading(chronicle, block);
    case 'passage':
      return aside(
        chronicle,
        block.label ? 'passage' : 'premise',
        block.label,
        html`${prose(block.text)}`,
        block.secret,
      );
    case 'note':
      return aside(
        chronicle,
        'note',
        block.title,
        raw(withPictureUrls(block.html, markPicture)),
        block.secret,
      );
    case 'list': {
      const items = block.items.map(
        ({ text, detail, secret }) =>
          html`<li>${secretMark(chronicle, secret)}${text} ${detail && html`<small>${detail}</small>`}</li>`,
      );
      return aside(
        chronicle,
        'list',
        block.label,
        html`<ul>
          ${items}
        </ul>`,
        false,
      );
    }
    case 'cast':
      return html`<ul class="cast">
        ${block.people.map((one) => person(chronicle, one))}
      </ul>`;
    case 'entry':
      return moment(chronicle, block);
  }
}
