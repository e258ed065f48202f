/**
 * Stands in for the icon library's own maker of components. That one nests two of them and sets ten
 * attributes on each icon, which is felt in a list. Ours are styled by `svg.lucide` alone.
 */
import { h, type FunctionalComponent } from 'vue';

interface IconData {
  readonly node: readonly [tag: string, attributes: Record<string, string>][];
}

export default function makeIcon({ node }: IconData): FunctionalComponent {
  const icon: FunctionalComponent = (_, { attrs }) =>
    h(
      'svg',
      {
        ...attrs,
        class: ['lucide', attrs.class],
        viewBox: '0 0 24 24',
        'aria-hidden': 'aria-label' in attrs ? undefined : true,
      },
      node.map(([tag, attributes]) => h(tag, attributes)),
    );
  icon.inheritAttrs = false;
  return icon;
}
