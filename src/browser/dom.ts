/** Appends a new element. Its style is set through the CSSOM, which a content security policy allows. */
export function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: ParentNode,
  tag: Tag,
  style = '',
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = style;
  return element;
}
