import { GetObjectCommand, type S3Client } from '@aws-sdk/client-s3';
import { createPresignedPost } from '@aws-sdk/s3-presigned-post';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import type { FileLinks } from '../../shared/api/ports.ts';

/** Uploads are POSTs, because a presigned PUT cannot bound the size. */
export function s3Links(s3: S3Client, Bucket: string): FileLinks {
  return {
    signUpload: ({ key, maxBytes, seconds }) =>
      createPresignedPost(s3, {
        Bucket,
        Key: key,
        Conditions: [['content-length-range', 0, maxBytes]],
        Expires: seconds,
      }),
    signDownload: ({ key, disposition, seconds }) =>
      getSignedUrl(s3, new GetObjectCommand({ Bucket, Key: key, ResponseContentDisposition: disposition }), {
        expiresIn: seconds,
      }),
  };
}
