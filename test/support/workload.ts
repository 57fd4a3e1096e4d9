const AREAS = [
  'Accounts',
  'Billing',
  'Catalogue',
  'Delivery',
  'Orders',
  'Payments',
  'Returns',
  'Reviews',
  'Search',
  'Support',
];
const REGIONS = ['', 'Retail', 'Trade', 'Export', 'Outlet', 'Partner', 'Mobile', 'Kiosk', 'Fleet', 'Campus'];
const NOUNS = [
  'delivery address',
  'display name',
  'contact note',
  'company name',
  'job title',
  'gift message',
  'tax reference',
  'door code',
  'nickname',
  'invoice label',
];

function sectionName(index) {
  const lap = Math.floor(index / 100);
  return [REGIONS[Math.floor(index / 10) % 10], AREAS[index % 10], lap > 0 && `Zone${lap}`]
    .filter(Boolean)
    .join(' ');
}

/** The benchmark's specification: `count` requirements, ten to a section, no two about the same field. */
export function workload(count) {
  const lines = ['# Shop specification'];
  for (let number = 1; number <= count; number++) {
    const section = sectionName(Math.floor((number - 1) / 10));
    if (number % 10 === 1) {
      lines.push(`## ${section}`);
    }
    const id = `REQ-${String(number).padStart(3, '0')}`;
    const field = `${section} ${NOUNS[(number - 1) % 10]}`;
    lines.push(
      `${id}: The system shall let a signed-in customer save the ${field} of at most ${20 + number} characters and reject longer values with an error.`,
    );
  }
  return `${lines.join('\n\n')}\n`;
}
