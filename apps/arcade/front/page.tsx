import type { VNode } from 'preact';
import { CATALOGUE } from '../../../games/catalogue.ts';

export default function FrontPage(): VNode {
  return (
    <div class="row">
      {[...CATALOGUE.keys()].map((id) => (
        <a class="button" key={id} href={`#/play/${id}`}>
          {id}
        </a>
      ))}
    </div>
  );
}
