export const PROFILE = `# Profile

## Names

FR-1: The system shall let a customer save the display name of at most 30 characters.

FR-2: The system shall let a customer save the nickname of at most 12 characters.

Customers come from many countries.

## Contact

FR-3: The system shall let a customer save the door code of at most 8 characters.
`;
